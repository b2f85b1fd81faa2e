import { createRoot } from "react-dom/client";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router";

function Train() {
  const navigate = useNavigate();
  return <button onClick={() => void navigate(-1)}>Leave the {useParams().time}</button>;
}

const links = window.openai.toolOutput.departures.map((time) => (
  <Link key={time} to={`/trains/${time}`}>
    {time}
  </Link>
));

createRoot(document.getElementById("root")).render(
  <BrowserRouter>
    <Routes>
      <Route path="/" element={links} />
      <Route path="/trains/:time" element={<Train />} />
    </Routes>
  </BrowserRouter>,
);
