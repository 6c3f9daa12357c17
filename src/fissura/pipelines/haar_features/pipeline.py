from kedro.pipeline import Node, Pipeline

from fissura.pipelines.haar_features.nodes import select_kernels


def create_pipeline() -> Pipeline:
    outputs = ["haar_kernels", "haar_history", "haar_psnr", "haar_responses"]
    return Pipeline(
        [Node(select_kernels, ["corpus", "plan", "params:haar"], outputs, name="select_kernels")]
    )
