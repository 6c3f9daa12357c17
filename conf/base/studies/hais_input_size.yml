description: The size to which whole images are stretched, on plain SegFormer-B0.
ablation: true
params:
  model.name: hais_segformer
  training.steps: 2000
  model.options: {coordinate_attention: false, cbam: false, inhibition: false}
seeds: [0, 1, 2]
grid:
  preprocessing.input_px: [512, 768, 1024]
