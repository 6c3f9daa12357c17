from fissura.pipelines.haar_features.pipeline import create_pipeline

__all__ = ["create_pipeline"]
