// Uses the page as a teacher would, and leaves what it saw in the document.
{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const names = () => all("tbody th").filter((name) => name.offsetParent).map((name) => name.textContent);
  const enter = (id, value, event) => {
    document.getElementById(id).value = value;
    document.getElementById(id).dispatchEvent(new Event(event));
    return names();
  };
  const sortByScore = () => {
    all("thead button").find((button) => button.textContent === "Score").click();
    return names();
  };

  const findings = { title: document.title, images: all("img").length, gridsBefore: all(".answer svg").length };
  findings.lowestFirst = sortByScore();
  findings.highestFirst = sortByScore();
  findings.needingALook = enter("show", "review", "change");
  enter("show", "", "change");
  findings.found = enter("find", "cage 10", "input");

  all("tbody button").find((button) => button.textContent === "bo").click();
  const grid = document.querySelector(".answer svg");
  findings.isGridVisible = grid.getBoundingClientRect().width > 100;
  findings.rings = grid.querySelectorAll("circle").length;
  findings.change = grid.querySelector(".change").textContent;
  findings.cageStroke = grid.querySelector("use[href^='#cages']").getBBox().width > 300;

  const output = document.body.appendChild(document.createElement("pre"));
  output.id = "findings";
  output.textContent = JSON.stringify(findings);
}
