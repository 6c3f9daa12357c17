from kedro.pipeline import Node, Pipeline

from fissura.pipelines.preprocessing.nodes import plan_training


def create_pipeline() -> Pipeline:
    return Pipeline(
        [Node(plan_training, ["corpus", "params:preprocessing"], "plan", name="plan_training")]
    )
