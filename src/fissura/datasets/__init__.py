"""Kedro data sets. Each writes atomically and, when missing, names the stage that makes it."""
