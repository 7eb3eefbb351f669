format: 1
gm: model
preset: ollama
model: some-model
work_ahead: true
