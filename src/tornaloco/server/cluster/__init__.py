"""Many nodes on one Valkey: any node takes any socket, and relays it to the node that runs its room.

This needs the `cluster` extra, so it is imported only with `--store`. docs/cluster.md tells how it works.
"""
