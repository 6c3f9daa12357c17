description: HAIS-SegFormer's three modules, alone and together. With none it is SegFormer-B0.
ablation: true
params:
  model.name: hais_segformer
  training.steps: 2000
seeds: [0, 1, 2]
grid:
  model.options.coordinate_attention: [false, true]
  model.options.cbam: [false, true]
  model.options.inhibition: [false, true]
