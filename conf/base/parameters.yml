# Every parameter is listed in docs/parameters.md. A recipe in recipes/ sets how its model trains.
dataset:
  source: demo  # the synthetic survey; or a folder, zip, URL or roboflow:workspace/project/version
  name: demo  # DVC takes its folders from this, so change it with the source

model:
  name: auto

training:
  seed: 0
  # minutes: 10  # or steps, or epochs
