// What every page loads.
import "./language";
import "../change/lines";
import "../contribute/opener";
import "../search/box";
import { markDates } from "./today";

markDates();
