import {
  boundPlaces,
  loadProject,
  openProjectStore,
  type Place,
  type Project,
  placeWithoutCheckout,
  type Surroundings,
} from "@belay/harness";

type Store = Project["store"];

/** How soon the daemon sees a newly bound project or a newly accepted policy. */
const FRESH_MS = 1_000;

/** The projects that a daemon serves: those bound on this machine, and any in `BELAY_DATABASE_URL`. */
export class Projects {
  readonly #surroundings: Surroundings;
  readonly #here: Place | undefined;
  readonly #stores = new Map<string, Promise<Store>>();
  readonly #loaded = new Map<string, { project: Promise<Project>; at: number }>();
  #places: { list: Place[]; at: number } = { list: [], at: Number.NEGATIVE_INFINITY };

  /** `here` is the project in whose folder the daemon was started. It comes first. */
  constructor(surroundings: Surroundings, here: Place | undefined) {
    this.#surroundings = surroundings;
    this.#here = here;
  }

  bound(): Place[] {
    if (performance.now() - this.#places.at > FRESH_MS) {
      const others = boundPlaces(this.#surroundings.env).filter(({ id }) => id !== this.#here?.id);
      this.#places = { list: this.#here ? [this.#here, ...others] : others, at: performance.now() };
    }
    return this.#places.list;
  }

  /** Any id has a place in a shared database, so that a daemon there needs no state of its own. */
  find(id: string): Place | undefined {
    const { env } = this.#surroundings;
    return (
      this.bound().find((place) => place.id === id) ??
      (env.BELAY_DATABASE_URL ? placeWithoutCheckout(id, env) : undefined)
    );
  }

  /** Unbound projects share one connection, so an id that a stranger makes up opens nothing new. */
  async store(place: Place): Promise<Store> {
    const key = this.bound().some(({ id }) => id === place.id) ? place.id : "";
    let opening = this.#stores.get(key);
    if (!opening) {
      opening = openProjectStore(place, this.#surroundings.env);
      this.#stores.set(key, opening);
      opening.catch(() => this.#stores.delete(key));
    }
    return (await opening).scoped(place.id);
  }

  load(place: Place): Promise<Project> {
    const kept = this.#loaded.get(place.id);
    if (kept && performance.now() - kept.at <= FRESH_MS) return kept.project;
    const project = this.store(place).then((store) => loadProject(place, store, this.#surroundings));
    this.#loaded.set(place.id, { project, at: performance.now() });
    return project;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#stores.values()].map(async (store) => (await store).close()));
  }
}
