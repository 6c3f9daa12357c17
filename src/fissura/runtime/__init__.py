"""The bundle and its predictor. Only the torch back end needs torch."""
