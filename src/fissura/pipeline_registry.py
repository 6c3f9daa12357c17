"""The stages by name. Together they are the one graph that `kedro run` runs."""

from kedro.pipeline import Pipeline

from fissura.pipelines import (
    evaluation,
    haar_features,
    ingestion,
    inspection,
    preprocessing,
    registration,
    training,
)


def register_pipelines() -> dict[str, Pipeline]:
    modules = (
        ingestion,
        preprocessing,
        haar_features,
        training,
        evaluation,
        registration,
        inspection,
    )
    stages = {module.__name__.rpartition(".")[2]: module.create_pipeline() for module in modules}
    return {"__default__": sum(stages.values(), Pipeline([])), **stages}
