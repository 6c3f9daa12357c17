# The team's MLflow server. MLFLOW_TRACKING_URI, if set, wins. Keep passwords out of this file.
tracking_uri: http://127.0.0.1:5000
