def test_an_unknown_descriptor_is_refused_with_an_example(crew):
    assert "ideal near" in crew.refused('item add gun --to Oru descriptors="ideal neer"')
