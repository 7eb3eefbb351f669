"""The seats, which answer a role's questions: a model, the oracle and a script."""
