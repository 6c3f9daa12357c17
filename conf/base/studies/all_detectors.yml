description: The small detectors with their practical recipes, given the same time.
params: {training.minutes: 10}
seeds: [0, 1, 2]
grid:
  model.name: [fissura_det, yolov8n_uec, yolov9t_orepa, yolov5n, yolov8n, yolov9t, yolo11n, yolo26n]
