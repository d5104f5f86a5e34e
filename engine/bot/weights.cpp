#include "engine/bot/weights.h"

namespace quadwell {
namespace {

/// One for each aim, and then that for Versus with a surge.
constexpr std::size_t kColumnsOfWeights = 5;

struct Row {
    std::string_view name;
    std::array<int, kColumnsOfWeights> byAim;
};

// In the order of Term. Versus and surge come from tune_bot, and score and dig from tune_solo.
// clang-format off
constexpr auto kRowsByTerm = std::to_array<Row>({
    //                        versus score sprint  dig surge
    {"height",                 {  -16,  -14,  -25,   -8,   -9}},
    {"height-over-10",         {  -80,  -60,  -60,  -30,  -58}},
    {"height-over-15",         { -203, -250, -250, -250, -175}},
    {"danger",                 {   -4,   -6,   -6,   -3,    0}},
    {"holes",                  {  -44,  -83,  -90,  -68,  -51}},
    {"hole-rows",              {  -34,  -24, -140,  -88,  -37}},
    {"roofs",                  { -138,  -29, -200, -114, -185}},
    {"overhangs",              {   51,   53,   60,   47,   90}},
    {"cover",                  {  -17,  -16,  -25,  -27,  -32}},
    {"top-cover",              {  -20,  -12,  -25,  -58,  -20}},
    {"row-changes",            {  -61,  -27,  -18,  -30, -129}},
    {"steps",                  {  -11,   -8,  -12,  -11,  -13}},
    {"steps-squared",          {   -1,   -2,   -3,   -2,   -2}},
    {"pits",                   {  -24,  -25,  -40,  -27,  -35}},
    {"well-depth",             {   16,   36,   10,    0,   21}},
    {"well-surplus",           {   10,   11,    0,    0,    7}},
    {"well-at-wall",           {  -63,    0,   10,    0,  -17}},
    {"well-second-from-wall",  {  -60,  -32,  -10,    0,  -25}},
    {"well-third-from-wall",   {   -4,    0,    0,    0,  -14}},
    {"empty-slot",             {   58,   59,    0,    0,   87}},
    {"single-slot",            {  369,  363,    0,    0,  524}},
    {"double-slot",            {  388,  381,    0,    0,  519}},
    {"triple-slot",            {  452,  299,    0,    0,  544}},
    {"second-slot",            {   84,   91,    0,    0,  119}},
    {"slot-wait",              {  -13,  -13,    0,    0,  -13}},
    {"back-to-back-ready",     {   18,   99,    0,    0,   46}},
    {"chain-length",            {    0,    0,    0,    0,   33}},
    {"surge-stored",            {    0,    0,    0,    0,   28}},
    {"combo-running",          {   25,    0,    0,    0,   36}},
    {"held-t",                 {   37,   57,   10,   11,   61}},
    {"held-i",                 {   71,   37,   20,   12,  124}},
    {"single",                 { -114, -126,    0,    0, -115}},
    {"double",                 {  -93, -107,    0,    0,  -96}},
    {"triple",                 { -116,  -37,    0,    0, -159}},
    {"quad",                   {  146,  205,    0,    0,  125}},
    {"mini-spin",              {  -86,  -54,    0,    0,  171}},
    {"spin-single",            {  181,  205,    0,    0,  123}},
    {"spin-double",            {  486,  480,    0,    0,  236}},
    {"spin-triple",            {  504,  269,    0,    0,  801}},
    {"perfect-clear",          { 1192,  705,    0,    0, 1265}},
    {"back-to-back-clear",     {  215,  124,    0,    0,  203}},
    {"broken-chain",           {  -25,  -29,    0,    0, -130}},
    {"combo-attack",           {  274,   41,    0,    0,  165}},
    {"attack",                  {    0,    0,    0,    0,  128}},
    {"early-attack",           {   -7,    4,    0,    0,   -5}},
    {"wasted-t",               { -199,  -89,    0,    0, -298}},
    {"tuck",                   {    0,  -10,  -70,  -39,    0}},
    {"exposure",               {   -2,   -8,   -8,   -4,    2}},
    {"garbage-taken",          {   -4,  -68,    0,    0,   96}},
    {"dig-row",                {    0,    0,    0,   39,    0}},
    {"piece-saved",            {    0,    0,  150,  155,    0}},
});
// clang-format on
static_assert(kRowsByTerm.size() == kTerms);

constexpr auto kWeightsByAim = [] {
    std::array<Weights, kColumnsOfWeights> weights;
    for (std::size_t aim = 0; aim < weights.size(); ++aim) {
        for (std::size_t term = 0; term < kTerms; ++term)
            weights[aim].points[term] = kRowsByTerm[term].byAim[aim];
    }
    return weights;
}();

} // namespace

const Weights &weightsFor(Aim aim)
{
    return kWeightsByAim[indexOf(aim)];
}

const Weights &weightsFor(Aim aim, const AttackTable &attack)
{
    return aim == Aim::Versus && attack.countsChain() ? kWeightsByAim.back() : weightsFor(aim);
}

std::string_view nameOf(Term term)
{
    return kRowsByTerm[indexOf(term)].name;
}

} // namespace quadwell
