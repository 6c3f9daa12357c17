description: The loss, on plain SegFormer-B0.
ablation: true
params:
  model.name: hais_segformer
  training.steps: 2000
  model.options: {coordinate_attention: false, cbam: false, inhibition: false}
seeds: [0, 1, 2]
grid:
  training.loss: [ce, ce_dice, dice_focal]
