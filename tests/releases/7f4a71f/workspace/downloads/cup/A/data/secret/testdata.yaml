input_validator_flags: --max 1000
