import {
  boundPlaces,
  keptFresh,
  loadProject,
  openProjectStore,
  type Place,
  type Project,
  placeWithoutCheckout,
  type Surroundings,
} from "@belay/harness";

type Store = Project["store"];

/** The projects that a daemon serves: those bound on this machine, and any in `BELAY_DATABASE_URL`. */
export class Projects {
  readonly #surroundings: Surroundings;
  readonly #stores = new Map<string, Promise<Store>>();
  readonly #loaders = new Map<string, () => Promise<Project>>();
  readonly bound: () => Place[];

  /** `here` is the project in whose folder the daemon was started. It comes first. */
  constructor(surroundings: Surroundings, here: Place | undefined) {
    this.#surroundings = surroundings;
    this.bound = keptFresh(() => {
      const others = boundPlaces(surroundings.env).filter(({ id }) => id !== here?.id);
      return here ? [here, ...others] : others;
    });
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
    const loader =
      this.#loaders.get(place.id) ??
      keptFresh(async () => loadProject(place, await this.store(place), this.#surroundings));
    this.#loaders.set(place.id, loader);
    return loader();
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#stores.values()].map(async (store) => (await store).close()));
  }
}
