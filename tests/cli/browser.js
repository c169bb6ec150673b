// Each scenario uses the page as a teacher would, and returns what it saw.
const frame = document.querySelector("iframe");
const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
const one = (selector) => all(selector)[0];
const names = () => all("tbody th").filter((name) => name.offsetParent).map((name) => name.textContent);
const press = (selector, text) => all(selector).find((it) => it.textContent === text).click();
const after = (target, event, act) =>
  new Promise((done) => {
    target.addEventListener(event, () => setTimeout(done, 100), { once: true });
    act();
  });

function enter(selector, value) {
  one(selector).value = value;
  one(selector).dispatchEvent(new Event(selector === "#find" ? "input" : "change"));
  return names();
}

async function run(scenario) {
  await after(frame, "load", () => (frame.src = "page.html"));
  const findings = await scenario().catch(String);
  document.body.appendChild(document.createElement("pre")).textContent = JSON.stringify(findings);
}

async function browse() {
  const sortByScore = () => (press("thead button", "Score"), names());
  const findings = { title: frame.contentDocument.title, images: all("img").length };
  findings.gridsBefore = all(".answer svg").length;
  findings.hotCells = all(".hot").length;
  findings.lowestFirst = sortByScore();
  findings.highestFirst = sortByScore();
  findings.needingALook = enter("#show", "review");
  enter("#show", "");
  findings.found = enter("#find", "cage 10");

  press("tbody button", "bo");
  findings.isGridVisible = one(".answer svg").getBoundingClientRect().width > 100;
  findings.rings = all(".answer circle").length;
  findings.change = one(".answer .change").textContent;
  findings.cageStroke = one(".answer use[href^='#cages']").getBBox().width > 300;
  findings.litSizes = [0, -1].map((index) => {
    all("[data-lights]").at(index).dispatchEvent(new Event("mouseover", { bubbles: true }));
    const { width, height } = one(".light").getBBox();
    return [width / 40, height / 40];
  });
  return findings;
}

async function search() {
  const searches = ["o'neil zoe", "ONEIL", "same mistakes 1", "zoe pupil", "llll"];
  return Object.fromEntries(searches.map((words) => [words, enter("#find", words)]));
}

async function goBack() {
  const state = () => [one("#find").value, one("#show").value, names()];
  const back = () => frame.contentWindow.history.back();
  const findings = {};
  enter("#find", "zoe");
  enter("#show", "VALID");
  press(".look a", "Same mistakes 1");
  findings.afterLink = state();
  await after(frame.contentWindow, "popstate", back);
  findings.backFromLink = state();
  await after(frame, "load", () => frame.contentWindow.location.assign("elsewhere.html"));
  await after(frame, "load", back);
  findings.backFromElsewhere = state();
  return findings;
}

async function touch() {
  one("#open-all").click();
  const { scrollWidth, clientWidth } = frame.contentDocument.documentElement;
  const targets = all("a, button, input, select, [tabindex]").filter((it) => it.offsetParent);
  const tooSmall = targets.filter((it) => it.getBoundingClientRect().height < 44);
  return { overflows: scrollWidth > clientWidth, tooSmall: tooSmall.map((it) => it.textContent) };
}
