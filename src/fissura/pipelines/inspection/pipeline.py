from kedro.pipeline import Node, Pipeline

from fissura.pipelines.inspection.nodes import gather_footage, inspect_footage


def create_pipeline() -> Pipeline:
    return Pipeline(
        [
            Node(
                gather_footage,
                ["params:inspection", "params:dataset", "params:demo", "raw_files"],
                "footage",
                name="gather_footage",
            ),
            Node(
                inspect_footage,
                [
                    "footage",
                    "model_version",
                    "bundle",
                    "params:inspection",
                    "inspection_folder",
                    "params:cluster",
                ],
                "defects",
                name="inspect",
            ),
        ]
    )
