"""What makes this a Kedro project: its parameters, config loader and hooks."""
