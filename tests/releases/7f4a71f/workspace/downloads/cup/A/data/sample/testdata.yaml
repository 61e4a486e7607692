input_validator_flags: --max 9
