import numpy as np
import pytest

from fissura.runtime.bundle import BundleClass
from fissura.runtime.predictor import Prediction
from fissura.scoring.defects import count_defects, set_best_rule, try_rules


def answer(confidence):
    return Prediction(np.zeros_like(confidence), confidence, [0.5])


def test_whole_defects_in_a_hand_worked_image():
    truth, found = np.zeros((2, 300, 400), np.uint8)
    truth[20:23, :400] = truth[80:83, :200] = truth[140:143, :200] = 1
    truth[250:] = 255
    found[20:23, :300] = found[20:23, 340:] = 255  # in two pieces
    found[81:84, :180] = 255
    found[200:203, :100] = 255  # false
    found[200, 300:310] = found[270:273, :100] = 255  # a speck, and on ignored pixels
    counts, errors = count_defects(truth, answer(found), [BundleClass(name="a", role="line")])
    assert counts.ravel().tolist() == [2, 2, 1] and sorted(errors) == pytest.approx(
        [0.1, 0.25], abs=0.01
    )


def test_the_rule_moves_only_as_far_as_the_model_needs():
    truth, label = np.zeros((100, 400), np.uint8), BundleClass(name="a", role="line")
    truth[20:24] = 1
    found = truth * 255
    set_best_rule(label, [try_rules(truth, answer(found), 0, label)])
    assert (label.bridge_px, label.smallest_px, label.least_confidence) == (20, 30, 0)
    found[20:24, 200:224], found[80:84, :200] = 0, 140
    set_best_rule(label, [try_rules(truth, answer(found), 0, label)])
    assert count_defects(truth, answer(found), [label])[0].ravel().tolist() == [1, 0, 0]


def test_a_line_is_traced_through_its_faint_end_where_that_gets_its_length_right():
    truth, label = np.zeros((100, 400), np.uint8), BundleClass(name="a", role="line")
    truth[20:24] = 1
    found = truth * np.where(np.arange(400) < 300, 250, 60).astype(np.uint8)
    set_best_rule(label, [try_rules(truth, answer(found), 0, label)])
    assert label.trace_threshold == 0.125 and count_defects(truth, answer(found), [label])[1] == [0]
