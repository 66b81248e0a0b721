import { useEffect, useState } from "preact/hooks";

/** Where the person is. It lives in the address's fragment, which no server or log sees. */
export interface Route {
  view?: string;
  project?: string;
  id?: string;
  query?: string;
}

export function readFragment(): Route & { token?: string } {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** A link that stays in the current project unless it names another. */
export function hrefTo(route: Route): string {
  const fields = Object.entries({ project: readFragment().project, ...route }).filter(([, value]) => value);
  return `#${new URLSearchParams(fields as [string, string][])}`;
}

export function useRoute(): Route {
  const [route, setRoute] = useState(readFragment);
  useEffect(() => {
    const follow = (): void => setRoute(readFragment());
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
