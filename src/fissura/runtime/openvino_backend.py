"""Running a bundle on the CPU."""

import threading

import numpy as np
import openvino
from openvino import opset13 as ops
from openvino.preprocess import PrePostProcessor

from fissura.runtime.bundle import CPU_GRAPH, CPU_WEIGHTS, Bundle
from fissura.threads import core_count

# With its kernel cache on, OpenVINO 2026.5 reuses attention kernels made for a tiny image on
# later, larger ones, and gives wrong answers. Images of one size lose no speed without it.
CPU_SETTINGS = {"CPU_RUNTIME_CACHE_CAPACITY": "0"}


class OpenVinoBackend:
    """Safe to call from several threads, which then share the cores."""

    def __init__(self, bundle: Bundle) -> None:
        core = openvino.Core()
        model = core.read_model(bundle.file(CPU_GRAPH), bundle.file(CPU_WEIGHTS))
        model = _on_bytes(model, out_too=bundle.manifest.task == "segmentation")
        self._compiled = core.compile_model(model, "CPU", CPU_SETTINGS)
        processor = core.get_property("CPU", "FULL_DEVICE_NAME").strip()
        self.hardware = f"{core_count()} cores of {processor}, OpenVINO"
        self._local = threading.local()

    def __call__(self, tile: np.ndarray) -> np.ndarray:
        if not hasattr(self._local, "request"):
            self._local.request = self._compiled.create_infer_request()
        return np.asarray(self._local.request.infer(tile[None], share_inputs=True)[0][0])


def _on_bytes(model: openvino.Model, *, out_too: bool) -> openvino.Model:
    """Moves the conversions into the graph, where they fuse and need no pass of their own."""
    steps = PrePostProcessor(model)
    steps.input().tensor().set_element_type(openvino.Type.u8).set_layout(openvino.Layout("NHWC"))
    steps.input().model().set_layout(openvino.Layout("NCHW"))
    steps.input().preprocess().convert_element_type(openvino.Type.f32).scale(255.0)
    if out_too:
        steps.output().postprocess().custom(_levels).convert_element_type(openvino.Type.u8)
    return steps.build()


@openvino.utils.decorators.custom_preprocess_function  # type: ignore[untyped-decorator]
def _levels(probabilities: openvino.Output) -> openvino.Node:
    return ops.add(ops.multiply(probabilities, np.float32(255)), np.float32(0.5))
