from kedro.pipeline import Node, Pipeline

from fissura.pipelines.registration.nodes import register_version


def create_pipeline() -> Pipeline:
    inputs = ["bundle", "metrics", "corpus", "params:dataset", "params:registration"]
    return Pipeline([Node(register_version, inputs, "model_version", name="register")])
