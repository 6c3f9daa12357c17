from fissura.pipelines.inspection.pipeline import create_pipeline

__all__ = ["create_pipeline"]
