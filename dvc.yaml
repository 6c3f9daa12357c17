vars:
  - conf/base/parameters.yml

# Every out persists and is replaced atomically, so a failed run leaves the last good one.
stages:
  ingest:
    desc: Read the source into the corpus. It returns at once if the source is unchanged.
    cmd: kedro run --pipelines ingestion
    always_changed: true
    outs:
      - data/03_primary/${dataset.name}/corpus:
          persist: true
      - data/02_intermediate/code.json:
          persist: true

  retrain:
    desc: Train, evaluate and register a model version.
    cmd:
      - kedro run --pipelines preprocessing,haar_features,training,evaluation,registration
      - python -m fissura.project.copy_scores data/08_reporting/${dataset.name}/${model.name}/metrics.json data/08_reporting/scores.json
    deps:
      - data/03_primary/${dataset.name}/corpus
      - data/02_intermediate/code.json
      - conf/base/catalog.yml
      - conf/base/recipes
    params:
      - conf/base/parameters.yml:
    outs:
      - data/06_models/${dataset.name}/${model.name}:
          persist: true
      - data/08_reporting/${dataset.name}/${model.name}/metrics.json:
          persist: true
      - data/08_reporting/${dataset.name}/${model.name}/report.html:
          persist: true
    metrics:
      - data/08_reporting/scores.json:
          cache: false
          persist: true
