format: 1
gm: local
model: models/small.gguf
context: 2048
