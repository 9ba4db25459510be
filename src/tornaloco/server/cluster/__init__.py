"""Many nodes on one Valkey: any node takes any connection, and outgoing it to the node that runs its room.

This needs the `cluster` extra, so it is imported only with `--store`. docs/cluster.md tells how it works.
"""
