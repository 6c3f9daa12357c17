description: YOLOv9 with RepConv and with OREPA. Folded, the two are the same network.
ablation: true
params:
  model.name: yolov9t_orepa
  training.steps: 2000
seeds: [0, 1, 2]
variants:
  RepConv: {model.options.orepa: false}
  OREPA: {model.options.orepa: true}
