from support.pdf import pdf_text


def test_a_long_report_breaks_its_pages_and_repeats_its_headings(ana, project, tmp_path):
    ana.patch("/account", language="kk")
    for number in range(70):
        ana.add("/expenses", projectID=project["id"], title=f"Әшекей <b>{number}</b> & қағаз", amount="1")
    (tmp_path / "all.pdf").write_bytes(ana.send("GET", f"/projects/{project['id']}/project.pdf").body)
    pages = pdf_text(tmp_path / "all.pdf").split("\f")[:-1]
    assert len(pages) > 1
    assert all("Сома" in page for page in pages)
    assert all(f"Әшекей <b>{number}</b> & қағаз" in "".join(pages) for number in range(70))
