"""What tests, benchmarks and scripts share: real servers, clients and browsers to drive."""
