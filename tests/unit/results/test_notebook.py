from whowrote.results.attribution import Answer, Attribution, Candidate, MethodInfo


def test_a_result_shows_itself_as_a_table_in_which_names_stay_text():
    candidates = (Candidate("<b>Ann</b>", 0.123456, 0.9, 1),)
    answer = Answer("<img src=x>", 500, "author", "<b>Ann</b>", "Most like Ann", "It is.", (), candidates)
    html = Attribution(MethodInfo("markov", "Markov chain", "score"), None, (answer,) * 500, ())._repr_html_()
    assert "&lt;img src=x&gt;</td>" in html
    assert "score 0.1235" in html
    assert "the first 60 of 500" in html
    assert "<b>" not in html
