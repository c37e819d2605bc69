// Makes the 13 × 13 charts clickable. The server reads and rewrites the range's text.
(() => {
  const SIDE = 13;
  const twin = (square, chart) => chart.querySelector(`[data-square="${square.dataset.square}"]`);

  function setUp(picker) {
    const desk = picker.closest(".desk");
    const form = picker.closest("form");
    const result = desk.querySelector(".result");
    const says = picker.querySelector("[role=status]");
    const players = [...picker.querySelectorAll("button[data-player]")];
    const chosen = () => picker.querySelector("[aria-pressed=true]").dataset.player;
    let queue = Promise.resolve(); // Each click builds on the text that the last one left.
    let writing = false;
    let standIn; // A click withdraws the receipt, so this copy of its chart takes the next ones.
    let unsent = 0;

    function enliven(table) {
      table.setAttribute("role", "grid");
      table.setAttribute("aria-multiselectable", "true");
      table.querySelectorAll("td").forEach((square, n) => {
        square.tabIndex = n ? -1 : 0;
        square.setAttribute("aria-selected", square.hasAttribute("class"));
      });
    }

    function focus(square, options) {
      square.closest("table").querySelector("[tabindex='0']").tabIndex = -1;
      square.tabIndex = 0;
      square.focus(options);
    }

    function paint(chart, reading) {
      for (const square of chart.querySelectorAll("td")) {
        const held = reading.squares[square.dataset.square];
        if (held) square.className = held;
        else square.removeAttribute("class");
        square.setAttribute("aria-selected", Boolean(held));
      }
    }

    async function ask(player, square) {
      const input = form.elements[player];
      const range = input.value;
      const query = new URLSearchParams(square ? { range, switch: square } : { range });
      const reading = await requests.send(picker, `${picker.dataset.rangePicker}?${query}`);
      if (!reading || input.value !== range) return; // What has been typed since comes first.
      if (player === chosen()) {
        paint(picker, reading);
        says.textContent = reading.says;
      }
      if (player === standIn?.dataset.player) paint(standIn, reading);
      if (reading.range === range) return;
      input.value = reading.range;
      writing = true;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      writing = false;
    }

    const inTurn = (work) => (queue = queue.then(work));

    let waiting = false;
    function refresh() {
      if (!picker.open || writing || waiting) return;
      waiting = true;
      inTurn(() => {
        waiting = false;
        return ask(chosen());
      });
    }

    function dropStandIn() {
      standIn?.remove();
      standIn = undefined;
    }

    // The copy holds no figures, and lies just where the chart was.
    function cover(chart) {
      const [box, frame] = [chart, desk].map((element) => element.getBoundingClientRect());
      dropStandIn();
      standIn = chart.cloneNode(true);
      standIn.classList.add("stand-in");
      standIn.querySelectorAll("td > :not(b), .key").forEach((figure) => figure.remove());
      standIn.querySelectorAll("td[class]").forEach((square) => (square.className = "all"));
      standIn.style.cssText = `top: ${box.top - frame.top}px; left: ${box.left - frame.left}px; width: ${box.width}px`;
      desk.append(standIn);
    }

    // The new receipt's chart, or else the refusal, comes to where the reader is looking.
    function uncover() {
      if (!standIn) return;
      const chart = result.querySelector(`.range-chart[data-player=${standIn.dataset.player}]`);
      const focused = standIn.querySelector("td:focus");
      if (chart) scrollBy(0, chart.getBoundingClientRect().top - standIn.getBoundingClientRect().top);
      else result.firstElementChild?.scrollIntoView({ block: "nearest" });
      if (focused && chart) focus(twin(focused, chart), { preventScroll: true });
      else if (focused) form.elements[standIn.dataset.player].focus({ preventScroll: true });
      dropStandIn();
    }

    function choose(square) {
      const chart = square.closest(".range-chart");
      const player = chart.dataset.player ?? chosen();
      const inPicker = picker.contains(chart);
      if (!inPicker && chart !== standIn) cover(chart);
      focus(inPicker ? square : twin(square, standIn), { preventScroll: true });
      unsent += 1;
      inTurn(async () => {
        await ask(player, square.dataset.square);
        unsent -= 1;
        if (standIn && !unsent) htmx.trigger(form, "recount");
      });
    }

    function neighbour(square, key) {
      const [row, column] = [square.parentElement.rowIndex, square.cellIndex];
      const to = {
        ArrowUp: [row - 1, column],
        ArrowDown: [row + 1, column],
        ArrowLeft: [row, column - 1],
        ArrowRight: [row, column + 1],
        Home: [row, 0],
        End: [row, SIDE - 1],
        PageUp: [0, column],
        PageDown: [SIDE - 1, column],
      }[key];
      return to && (square.closest("table").rows[to[0]]?.cells[to[1]] ?? square);
    }

    desk.addEventListener("click", ({ target }) => {
      const square = target.closest("[data-square]");
      if (square) choose(square);
      if (!players.includes(target)) return;
      for (const button of players) button.setAttribute("aria-pressed", button === target);
      refresh();
    });

    desk.addEventListener("keydown", (event) => {
      const square = event.target.closest("[data-square]");
      if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
      const next = neighbour(square, event.key);
      if (next) focus(next);
      else if (event.key === " " || event.key === "Enter") choose(square);
      else return;
      event.preventDefault();
    });

    result.addEventListener("htmx:afterSwap", (event) => {
      if (event.target !== result) return;
      result.querySelectorAll(".range-chart table").forEach(enliven);
      if (!unsent) uncover();
      // On a phone the field and the result are both out of sight of the picker.
      const refusal = result.querySelector(`[data-problem=${chosen()}] ~ span`);
      if (refusal) says.textContent = refusal.textContent;
    });

    requests.onFailure("form, [data-range-picker]", (message, source) => {
      if (source === form) setTimeout(uncover);
      if (source !== picker) return;
      dropStandIn();
      picker.open = true;
      says.textContent = message;
      says.scrollIntoView({ block: "nearest" });
    });

    // An example's goal suits only the example's hand, so it goes when that does.
    const { player1, goal } = form.elements;
    let isExampleGoal = "example" in form.dataset;
    goal.addEventListener("input", () => (isExampleGoal = false));
    player1.addEventListener("input", () => isExampleGoal && (goal.value = ""));

    picker.addEventListener("toggle", refresh);
    form.addEventListener("input", refresh);
    form.addEventListener("input", () => writing || dropStandIn());
    desk.querySelectorAll(".range-chart table").forEach(enliven);
  }

  document.querySelectorAll("[data-range-picker]").forEach(setUp);
})();
