// Keeps a reply beside the guess that it marked, says it aloud, and keeps both through a reload or
// Back. htmx does the fetching.
(() => {
  const forms = () => document.querySelectorAll("form[data-question]");
  const boxesOf = (form) => [...form.querySelectorAll("input[type=text][name^=guess]")];
  const verdictOf = (box) => box.form.querySelector(`[data-verdict-of=${box.name}]`);
  const say = (form, news) => (form.querySelector(":scope > [role=status]").textContent = news);

  // A desk can swap a new form in, so every event is heard at the document.
  function on(type, act) {
    document.addEventListener(type, (event) => {
      const form = event.target.closest?.("form[data-question]");
      if (form) act(form, event);
    });
  }

  function withdraw(box) {
    verdictOf(box).replaceChildren();
    box.form.querySelector(`[data-mark-of=${box.name}]`)?.replaceChildren();
    box.removeAttribute("aria-invalid");
    say(box.form, "");
  }

  on("input", (form, { target }) => {
    htmx.trigger(form, "htmx:abort");
    withdraw(target);
    keepDrafts(form);
  });
  // A quick reply puts a new button under the second click of a double click.
  on("click", (_, event) => event.detail > 1 && event.target.closest(".reply button") && event.preventDefault());
  on("htmx:beforeRequest", (form) => say(form, ""));

  requests.onFailure("form[data-question]", (message, form) => {
    const notice = Object.assign(document.createElement("p"), { className: "verdict trouble", textContent: message });
    verdictOf(form.elements.blank ?? form.elements.guess).replaceChildren(notice);
    say(form, message);
  });

  on("htmx:afterSwap", (form, { detail }) => {
    keep(form);
    const guide = form.querySelector(".guide");
    form.querySelector("[data-entry]").hidden = Boolean(guide);
    for (const box of boxesOf(form)) {
      if (verdictOf(box).querySelector(".unreadable")) box.setAttribute("aria-invalid", "true");
    }
    // The blank's box is described by its step and the latest reply, so the focus says them.
    if (guide && !document.activeElement.matches("[name^=guess_]")) {
      const box = form.elements.blank;
      (box ?? guide.querySelector(".verdict")).focus({ preventScroll: true });
      guide.querySelector(box ? ".in-hand" : ".verdict").scrollIntoView({ block: "nearest" });
      return box?.select();
    }
    const help = form.querySelector(`[data-news~="${detail.requestConfig.formData.get("help")}"]`);
    const steps = help?.matches(".working") && help.querySelectorAll("li:last-child, .solution");
    // The button that was pressed may have gone, and then what it showed takes the focus.
    if (help && !form.contains(document.activeElement)) help.focus();
    else say(form, [...(steps || (help ? [help] : boxesOf(form).map(verdictOf)))].map(spoken).join(" "));
  });

  // A formula's bare text would run its tops and bottoms together.
  function spoken(element) {
    const copy = element.cloneNode(true);
    for (const fraction of copy.querySelectorAll("mfrac")) fraction.firstElementChild.after("/");
    for (const power of copy.querySelectorAll("msup")) power.firstElementChild.after("^");
    return copy.textContent.replace(/\s+/g, " ").trim();
  }

  // Progress goes in the address. The fields of a lesson's other forms have dots, and stay there.
  function keep(form) {
    const { address, progress } = verdictOf(form.elements.guess).dataset;
    keepDrafts(form);
    if (!progress) return;
    const others = [...new URLSearchParams(location.search)].filter(
      ([name]) => name.includes(".") && !name.startsWith(`${form.id}.`),
    );
    const query = new URLSearchParams([...new URLSearchParams(`${address}&${progress}`), ...others]);
    history.replaceState(history.state, "", `?${query}${location.hash}`);
    tab.write({ ...tab.read(), [form.dataset.question]: progress });
  }

  // What is typed but not yet checked belongs to this entry in the browser's history. The form's
  // address names its pupil, so it never comes back for the next one on a shared device.
  const draftsKey = (form) => `${form.dataset.question} ${verdictOf(form.elements.guess).dataset.address}`;

  function keepDrafts(form) {
    // A marked guess is no draft: it would hide a later answer from another tab.
    const isMarked = (box) => verdictOf(box).querySelector(".verdict:not(.unreadable, .trouble)");
    const drafts = boxesOf(form).map((box) => (isMarked(box) ? null : box.value));
    const { at, blank } = form.elements;
    if (blank) drafts.push([at.value, blank.value]);
    history.replaceState({ ...history.state, [draftsKey(form)]: drafts }, "");
  }

  function restoreDrafts(form) {
    const drafts = history.state?.[draftsKey(form)];
    for (const [place, box] of drafts ? boxesOf(form).entries() : []) {
      if (drafts[place] === null) continue;
      box.value = drafts[place];
      if (box.value !== form.elements[box.name.replace("guess", "checked")]?.value) withdraw(box);
    }
    const [at, typed] = drafts?.[boxesOf(form).length] ?? [];
    if (at && at === form.elements.at?.value) form.elements.blank.value = typed;
  }

  // After Back, the link onward leads to a question that may have been tried. So the tab remembers
  // each question of a run, until the run is opened afresh. A private window may refuse storage.
  const tab = {
    read() {
      try {
        return JSON.parse(sessionStorage.getItem(`progress ${location.pathname}`)) ?? {};
      } catch {
        return {};
      }
    },
    write(memory) {
      try {
        sessionStorage.setItem(`progress ${location.pathname}`, JSON.stringify(memory));
      } catch {}
    },
  };

  on("click", (_, { target }) => {
    const link = target.closest(".onward-link a");
    if (link) tab.write({ ...tab.read(), onward: link.href });
  });

  function resume(form) {
    const { onward, ...memory } = tab.read();
    const { address, progress } = verdictOf(form.elements.guess).dataset;
    const cameOn = onward === location.href;
    const earlier = cameOn && !progress && memory[form.dataset.question];
    const resumed = earlier ? new URL(`?${address}&${earlier}`, location).href : undefined;
    const afresh = !cameOn && performance.getEntriesByType("navigation")[0]?.type === "navigate";
    tab.write(afresh ? {} : { ...memory, onward: resumed });
    if (resumed) location.replace(resumed);
  }

  // Back from a lesson's heading returns to an older entry in the history, but to the same page.
  addEventListener("popstate", () => forms().forEach(keep));
  addEventListener("pageshow", () => setTimeout(() => forms().forEach(restoreDrafts)));
  if (forms().length) resume(forms()[0]);
})();
