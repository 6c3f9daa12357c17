"""Networks that find boxes. Their blocks and their loss come from Ultralytics (AGPL-3.0)."""
