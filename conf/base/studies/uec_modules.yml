description: YOLOv8s-UEC's four changes, added one by one to YOLOv8.
ablation: true
params:
  model.name: yolov8n_uec
  training.steps: 2000
seeds: [0, 1, 2]
variants:
  YOLOv8: {model.options: {repgfpn: false, convnext: false, p2: false, focal_eiou: false}}
  ER (RepGFPN): {model.options: {convnext: false, p2: false, focal_eiou: false}}
  EC (and ConvNeXt): {model.options: {p2: false, focal_eiou: false}}
  IEC (and P2): {model.options: {focal_eiou: false}}
  UEC (and Focal-EIoU): null
