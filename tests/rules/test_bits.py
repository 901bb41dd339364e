from hypothesis import given
from hypothesis import strategies as st

from game.rules.bits import Tally, at_least, exactly, indices, pick
from tests.solver.naive import examples

EVERYONE = range(70)
SETS = st.frozensets(st.sampled_from(EVERYONE))


def packed(members):
    return sum(1 << member for member in members)


@examples(50)
@given(SETS)
def test_members_are_listed_and_picked_in_order(members):
    assert list(indices(packed(members))) == sorted(members)
    assert [pick(packed(members), rank) for rank in range(len(members))] == sorted(members)


@examples(50)
@given(st.lists(SETS, max_size=9), SETS.filter(bool))
def test_sets_are_counted_for_each_member(sets, among):
    count = {member: sum(member in one for one in sets) for member in among}
    by_count = [packed(m for m in among if count[m] == k) for k in range(len(sets) + 1)]
    assert exactly(at_least(map(packed, sets), packed(among))) == by_count

    tally = Tally(len(sets))
    for one in sets:
        tally.add(packed(one))
    most = max(count.values())
    assert tally.highest(packed(among)) == (most, by_count[most])
