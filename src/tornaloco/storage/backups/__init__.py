"""The backup file of a device's profiles. docs/profiles.md describes it."""
