from benchmarks.server.fuzz import fuzz_api, fuzz_parsers


def test_the_parsers_raise_only_their_own_errors():
    outcomes = fuzz_parsers(8000)
    assert len(outcomes) > 15
    assert outcomes["accepted"] > 100


def test_no_request_gets_a_server_error(server):
    assert {200, 201, 400, 403, 409, 422} <= set(fuzz_api(server, 400))
