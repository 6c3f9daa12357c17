from kedro.pipeline import Node, Pipeline

from fissura.pipelines.evaluation.nodes import score_test_split, write_report


def create_pipeline() -> Pipeline:
    return Pipeline(
        [
            Node(
                score_test_split,
                ["bundle", "corpus"],
                ["test_answers", "metrics", "metrics_history", "resampled_scores"],
                name="score",
            ),
            Node(write_report, "test_answers", ["report", "pictures"], name="write_report"),
        ]
    )
