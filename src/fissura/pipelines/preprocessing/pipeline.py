from kedro.pipeline import Node, Pipeline

from fissura.pipelines.preprocessing.nodes import compare_enhancement, plan_training


def create_pipeline() -> Pipeline:
    inputs = ["corpus", "params:recipes"]
    return Pipeline(
        [
            Node(plan_training, inputs, "plan", name="plan_training"),
            Node(compare_enhancement, inputs, "enhancement_tables", name="compare_enhancement"),
        ]
    )
