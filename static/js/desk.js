// Keeps a receipt beside the figures that produced it, and nowhere else. htmx does the fetching.
(() => {
  const PAUSE = 350;

  // The reader's folds and switch outlast a Reset. A frame or a private window may refuse storage.
  const memory = new Map();
  function remember(key, value) {
    memory.set(key, value);
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {}
  }
  function recall(key) {
    try {
      return memory.get(key) ?? JSON.parse(sessionStorage.getItem(key));
    } catch {
      return null;
    }
  }

  function setUp(desk) {
    const form = desk.querySelector("form");
    const result = desk.querySelector(".result");
    const status = desk.querySelector("[data-status]");
    const live = desk.querySelector("[data-live]");
    const origin = desk.querySelector("[data-origin]");
    const ownsPage = !desk.classList.contains("compact");
    const key = (name) => `${location.pathname} ${desk.id} ${name}`;
    const typed = () => String(new URLSearchParams(new FormData(form)));
    const fieldOf = (name) => form.querySelector(`[data-field="${CSS.escape(name)}"]`);
    const controlsOf = (field) => field.querySelectorAll("input[name], select[name], textarea[name]");
    let timer;
    let pressed; // Whether the button or Enter, not a pause in typing, asked for the result.
    let request; // How htmx asked for the result on show.
    let answered; // What the form held when the result on show was asked for.

    const copyOf = (state) => desk.querySelector(`[data-state="${state}"]`).content.cloneNode(true);
    const folds = () => recall(key("folds")) ?? {}; // Whether each was left open, by name.

    function show(state) {
      if (!result.style.minHeight) result.style.minHeight = `${result.offsetHeight}px`;
      result.replaceChildren(copyOf(state));
      status.textContent = "";
    }

    function withdraw() {
      clearTimeout(timer);
      htmx.trigger(form, "htmx:abort");
      answered = undefined;
      show(live.checked ? "counting" : "waiting");
      if (origin) origin.hidden = false;
      if (live.checked) timer = setTimeout(() => htmx.trigger(form, "recount"), PAUSE);
    }

    function mark(field, message) {
      const error = field.querySelector(".error");
      if (error) error.textContent = message;
      for (const control of controlsOf(field)) {
        if (message) control.setAttribute("aria-invalid", "true");
        else control.removeAttribute("aria-invalid");
      }
    }

    function markFields(problems) {
      for (const field of form.querySelectorAll("[data-field]")) mark(field, "");
      for (const link of problems?.querySelectorAll("[data-problem]") ?? []) {
        const field = fieldOf(link.dataset.problem);
        if (!field) continue;
        mark(field, link.parentElement.lastElementChild.textContent);
        for (let fold = field; (fold = fold.parentElement.closest("details")); ) fold.open = true;
      }
    }

    // A picture's radio buttons are in no form, so the address does not hold their choice.
    const LOOSE = "[type=radio]:not(form *)";
    result.addEventListener("change", ({ target }) => target.matches(LOOSE) && remember(key(target.name), target.value));
    function restoreChoices() {
      for (const radio of result.querySelectorAll(LOOSE)) radio.checked ||= recall(key(radio.name)) === radio.value;
    }

    function restoreFolds() {
      restoreChoices();
      for (const fold of result.querySelectorAll("details[data-fold]")) {
        fold.open = folds()[fold.dataset.fold] ?? fold.open;
      }
    }

    // A fold repeats the request that brought its receipt, and is withdrawn with that receipt. So a
    // late reply never lands beside other figures.
    async function draw(fold) {
      const { fold: name } = fold.dataset;
      const { verb, path } = request;
      const formData = new FormData();
      for (const entry of request.formData) formData.append(...entry);
      formData.set("unfolded", name);
      const summary = fold.querySelector("summary");
      const fill = (nodes) => {
        while (summary.nextSibling) summary.nextSibling.remove();
        fold.append(...nodes);
      };
      fold.setAttribute("aria-busy", "true");
      fill([copyOf("unfolding")]);
      const reply = await (verb === "post"
        ? requests.send(fold, path, { as: "text", method: "POST", body: formData })
        : requests.send(fold, `${path}?${new URLSearchParams(formData)}`, { as: "text" }));
      fold.removeAttribute("aria-busy");
      if (reply === undefined) return;
      const drawn = new DOMParser().parseFromString(reply, "text/html").querySelector(`[data-fold="${name}"]`);
      // A school network's sign-in page has no such fold.
      if (!drawn) return failToDraw(document.getElementById("troubles").dataset.fault, fold);
      drawn.querySelector("summary").remove();
      fill(drawn.childNodes);
      restoreChoices();
      delete fold.dataset.undrawn;
      htmx.process(fold);
    }

    function failToDraw(message, fold) {
      if (!result.contains(fold)) return;
      Object.assign(fold.querySelector("[data-message]"), { textContent: message, className: "error" });
      fold.querySelector("[data-retry]").hidden = false;
      status.textContent = message;
    }
    requests.onFailure("[data-undrawn]", failToDraw);

    form.addEventListener("input", (event) => {
      if (event.target === live) {
        remember(key("live"), live.checked);
        if (answered === undefined) withdraw();
        return;
      }
      const field = event.target.closest("[data-field]");
      if (field) mark(field, "");
      withdraw();
    });

    form.addEventListener("htmx:configRequest", ({ detail }) => {
      if (detail.elt !== form) return;
      clearTimeout(timer);
      pressed = detail.triggeringEvent?.type !== "recount";
      if (!pressed) detail.parameters.typing = "1";
      const unfolded = Object.keys(folds()).filter((name) => folds()[name]);
      if (unfolded.length) detail.parameters.unfolded = unfolded.sort().join(" ");
      if (result.querySelector(".blank")) show("counting");
    });

    requests.onFailure(".desk > form", (message, source) => {
      if (source !== form) return;
      show("failed");
      result.querySelector("[data-message]").textContent = message;
      status.textContent = result.innerText;
    });

    result.addEventListener("htmx:afterSwap", (event) => {
      if (event.target !== result) return;
      const receipt = result.querySelector(".receipt, .asking");
      const problems = result.querySelector(".problems:not(.quiet)");
      answered = typed();
      request = event.detail.requestConfig;
      restoreFolds();
      markFields(problems);
      // Under a quiet note the space keeps its height, so the page holds still while someone types.
      if (receipt || problems) result.style.minHeight = "";
      status.textContent = receipt?.dataset.summary ?? (problems ? "" : result.querySelector(".problems").innerText);
      // On a small or zoomed screen the answer may be below the fold.
      if (pressed) result.querySelector(".headlines")?.scrollIntoView({ block: "nearest" });
      if (!receipt || !ownsPage) return;
      history.replaceState(history.state, "", receipt.dataset.link);
      document.title = document.title.replace(/^Problem: /, "");
      if (origin) origin.hidden = origin.getAttribute("href") === receipt.dataset.link;
    });

    // A "toggle" event comes late, when a keystroke may already have withdrawn the fold.
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        if (!target.dataset.fold) continue;
        remember(key("folds"), { ...folds(), [target.dataset.fold]: target.open });
        if (result.contains(target) && target.matches("[open][data-undrawn]:not([aria-busy])")) draw(target);
      }
    }).observe(result, { subtree: true, attributeFilter: ["open"] });

    desk.addEventListener("click", (event) => {
      const problem = event.target.closest("[data-problem]");
      const field = problem && fieldOf(problem.dataset.problem);
      if (field) {
        event.preventDefault();
        controlsOf(field)[0].focus();
      }
      if (event.target.closest("[data-retry]")) {
        const fold = event.target.closest("details");
        fold.querySelector("summary").focus();
        draw(fold);
      }
      if (event.target.closest("[data-reset]")) {
        event.preventDefault();
        const wasLive = live.checked;
        form.reset();
        live.checked = wasLive;
        form.dispatchEvent(new Event("input", { bubbles: true }));
        htmx.trigger(form, "recount");
      }
    });

    // Someone may have typed before this script arrived, or the browser may restore old text.
    const served = form.cloneNode(true);
    served.reset();
    answered = String(new URLSearchParams(new FormData(served)));
    live.checked = recall(key("live")) ?? live.checked;
    // A link to a fold, or to a run of "Deal it", opens it however it was left.
    const linked = [...result.querySelectorAll("details[id]")].filter((f) => f.open || location.hash === `#${f.id}`);
    restoreFolds();
    for (const fold of linked) fold.open = true;
    const check = () => answered !== undefined && answered !== typed() && withdraw();
    addEventListener("pageshow", () => setTimeout(check));
    check();
  }

  document.querySelectorAll(".desk").forEach(setUp);
})();
