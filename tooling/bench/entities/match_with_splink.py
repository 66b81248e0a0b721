"""Matches the historical people with Splink, and prints the seconds that it took and each row's cluster, as JSON.

The time leaves out starting Python and reading the file, as Belay's does.
"""

import json
import logging
import sys
import time

import pandas
import splink
import splink.comparison_library as compare
from splink import DuckDBAPI, Linker, SettingsCreator, block_on

people = pandas.read_csv(sys.argv[1], dtype=str)
truth = people.pop("cluster")

start = time.perf_counter()
settings = SettingsCreator(
    link_type="dedupe_only",
    blocking_rules_to_generate_predictions=[
        block_on("first_name", "surname"),
        block_on("surname", "dob"),
        block_on("first_name", "dob"),
        block_on("postcode_fake", "first_name"),
        block_on("postcode_fake", "surname"),
        block_on("dob", "birth_place"),
        block_on("postcode_fake", "dob"),
    ],
    comparisons=[
        compare.NameComparison("first_name"),
        compare.NameComparison("surname"),
        compare.DateOfBirthComparison("dob", input_is_string=True),
        compare.PostcodeComparison("postcode_fake"),
        compare.ExactMatch("birth_place").configure(term_frequency_adjustments=True),
        compare.ExactMatch("occupation").configure(term_frequency_adjustments=True),
    ],
)
linker = Linker(people, settings, DuckDBAPI(), set_up_basic_logging=False)
logging.disable(logging.WARNING)
linker.training.estimate_probability_two_random_records_match(
    [block_on("first_name", "surname", "dob"), block_on("surname", "postcode_fake", "dob")], recall=0.6
)
linker.training.estimate_u_using_random_sampling(max_pairs=1e6, seed=1)
linker.training.estimate_parameters_using_expectation_maximisation(block_on("first_name", "surname"))
linker.training.estimate_parameters_using_expectation_maximisation(block_on("dob", "birth_place"))
pairs = linker.inference.predict(threshold_match_probability=0.95)
clusters = linker.clustering.cluster_pairwise_predictions_at_threshold(pairs, 0.95).as_pandas_dataframe()
seconds = time.perf_counter() - start

found = people["unique_id"].map(clusters.set_index("unique_id")["cluster_id"])
json.dump({"version": splink.__version__, "seconds": seconds, "found": list(found), "truth": list(truth)}, sys.stdout)
