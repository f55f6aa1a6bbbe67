import "./home.css";
import type { ReactNode } from "react";
import { useText } from "../../state/language.js";
import { FirstSteps } from "./first-steps.js";
import { LiveExample } from "./live-example.js";
import { MechanicCards } from "./mechanic-cards.js";
import { homeMessages } from "./messages.js";

export function HomePage(): ReactNode {
  const { headline, lead } = useText(homeMessages);
  return (
    <div className="page">
      <div className="home-intro">
        <h1>
          {headline.before}
          <span data-tone="run">{headline.run}</span>,{" "}
          <span data-tone="explain">{headline.explain}</span>
          {headline.and}
          <span data-tone="predict">{headline.predict}</span>.
        </h1>
        <p className="lead">{lead}</p>
      </div>
      <LiveExample>
        <MechanicCards />
        <FirstSteps />
      </LiveExample>
    </div>
  );
}
