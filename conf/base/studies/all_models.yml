description: Every model with its practical recipe, given the same time.
params: {training.minutes: 10}
seeds: [0, 1, 2]
grid:
  model.name:
    [fissura_net, hais_segformer, etafhrnet, etafhrnet_small, sharp_net,
     unet, fpn, deeplabv3plus, pspnet, segformer_b0, segformer_b1, hrnet]
