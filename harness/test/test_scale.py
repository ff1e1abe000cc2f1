"""Cases with many problems, whose batches hold several, and problems with long descriptions."""
SEEDS = 2500
MANY = f"""
    op: ReduceSum
    inputs: [[2, 3]]
    matrix: {{seed: 1..{SEEDS}, threads: [1, 2]}}
    """
IDS = [f"case/seed={seed},threads={threads},fill={fill}" for seed in range(1, SEEDS + 1)
       for fill in ("exact", "random") for threads in (1, 2)]


def test_each_variant_of_many_problems_is_listed_once_and_in_order(plumbline):
    assert plumbline.ids(MANY) == IDS
    shards = [plumbline.ids(MANY, "--shard", f"{index}/3") for index in (1, 2, 3)]
    assert sorted(sum(shards, [])) == sorted(IDS)


def test_each_problem_of_a_batch_runs_on_its_own_data(plumbline):
    def records(*filters):
        plumbline("run", plumbline.write(MANY), "--backend", "ref", *filters)
        return {record["id"]: record for record in plumbline.records()}

    together = records("--filter", "*seed=7?,*")
    assert set(together) == set(IDS[69 * 4:79 * 4])
    for name in "case/seed=71,threads=2,fill=random", "case/seed=72,threads=1,fill=random":
        assert records("--filter", name) == {name: together[name]}


def test_shrink_looks_past_the_first_problem_of_a_batch(plumbline):
    done = plumbline("shrink", plumbline.write(MANY), "--backend", plumbline.faulty,
                     "--filter", "*seed=1,threads=1,*", "--filter", "*seed=2,threads=2,*exact",
                     FAULT="last-bit")
    assert (done.returncode, "threads: 2" in done.stdout) == (0, True), done.stderr


def test_a_description_longer_than_a_pipe_arrives_whole(plumbline):
    done = plumbline("run", "--backend", "ref", "--strict", plumbline.write("""
        op: DequantizeLinear
        inputs: [{shape: [100000, 2], dtype: qs8, axis: 0}]
        """))
    assert done.returncode == 0, done.stdout + done.stderr
