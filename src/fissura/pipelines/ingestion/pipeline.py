from kedro.pipeline import Node, Pipeline

from fissura.pipelines.ingestion import nodes


def create_pipeline() -> Pipeline:
    return Pipeline(
        [
            Node(nodes.fingerprint_code, None, "code_fingerprint", name="fingerprint_code"),
            Node(
                nodes.fetch_sources,
                ["params:dataset", "params:demo", "raw_files", "earlier_corpus"],
                "sources",
                name="fetch",
            ),
            Node(
                nodes.read_labels,
                ["sources", "params:dataset", "code_fingerprint", "raw_files", "earlier_reading"],
                "reading",
                name="read",
            ),
            Node(nodes.audit_labels, "reading", "audit", name="audit_labels"),
            Node(
                nodes.split_samples,
                ["reading", "params:dataset", "earlier_corpus"],
                ["corpus", "split"],
                name="split_samples",
            ),
        ]
    )
