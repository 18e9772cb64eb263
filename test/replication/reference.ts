// A copy of a corpus at its simplest: a list of events. To merge is to take the union.

export class Reference {
  events = [];
  #clock;

  /** `clock` is shared by the copies. */
  constructor(clock) {
    this.#clock = clock;
  }

  #add(event) {
    this.events.push({ ...event, time: this.#clock() });
    return this.events.at(-1);
  }

  #all(type) {
    return this.events.filter((event) => event.type === type);
  }

  merge(other) {
    this.events = [...new Set([...this.events, ...other.events])].sort((a, b) => a.time - b.time);
  }

  decide(who, tag, outcome) {
    const before = this.#all('decision').filter((decision) => decision.tag === tag);
    const standing = this.standing(tag);
    const replaces = before.filter((old) =>
      standing.some((now) => now === old || now.replaces.includes(old)),
    );
    this.#add({ type: 'decision', who, tag, outcome, replaces });
  }

  undo(who) {
    const decision = this.#liveDecisions().findLast((own) => own.who === who);
    if (decision) this.#add({ type: 'undo', decision });
  }

  #liveDecisions() {
    return this.#all('decision').filter((own) => !this.#all('undo').some(({ decision }) => decision === own));
  }

  standing(tag) {
    const live = this.#liveDecisions().filter((decision) => decision.tag === tag);
    return live.filter((decision) => !live.some(({ replaces }) => replaces.includes(decision)));
  }

  /** Takes `[tag, tagger, answer]` rows. A vote that changes its tagger's answer is a further revision. */
  import(rows) {
    const votes = rows.map(([tag, tagger, answer]) => {
      const last = this.#ranked(this.imports(), tag, tagger).at(-1);
      return { tag, tagger, answer, revision: last ? last.revision + Number(last.answer !== answer) : 0 };
    });
    return this.#add({ type: 'import', votes });
  }

  imports() {
    return this.#all('import');
  }

  isWithdrawn(sheet) {
    return this.#all('sourceAct').findLast((sourceAct) => sourceAct.sheet === sheet)?.isWithdrawn ?? false;
  }

  toggle(sheet) {
    this.#add({ type: 'sourceAct', sheet, isWithdrawn: !this.isWithdrawn(sheet) });
  }

  #ranked(sheets, tag, tagger) {
    return sheets
      .flatMap(({ votes }) => votes.filter((vote) => vote.tag === tag && vote.tagger === tagger))
      .sort((a, b) => a.revision - b.revision);
  }

  voteOf(tag, tagger) {
    const standing = this.imports().filter((sheet) => !this.isWithdrawn(sheet));
    return this.#ranked(standing, tag, tagger).at(-1)?.answer;
  }

  wasDecided(tag) {
    return this.#all('decision').some((decision) => decision.tag === tag);
  }
}
